// Answers the questions about steps from the pages that an exported file holds.

/**
 * @param {Recording} recording
 * @param {keyof Questions} name
 * @param {object} fields
 * @returns {Page | Arrival}
 */
export function replay({ setup, pages }, name, fields) {
  const question = /** @type {Questions["page"][0] & Questions["seek"][0]} */ (fields);
  const recorded = pages[question.method];
  if (name === "page") return recorded[question.page];

  const frames = recorded.flatMap((page) => page.frames);
  const last = frames.length - 1;
  for (
    let step = question.from + 1;
    question.solution && step <= Math.min(question.to, last);
    step++
  ) {
    if (frames[step][0] === "solution") return { step, stop: "solution" };
  }
  if (question.to < last) return { step: question.to, stop: "arrived" };
  return { step: last, stop: recorded[Math.floor(last / setup.pageSteps)].isLast ? "end" : "cut" };
}
