// The search tree, read off a run of pages. Its leaves stand side by side in the order that they
// were tried.

import { setup } from "../engine.js";
import { same, unpack } from "../puzzle.js";

export class Tree {
  /** @type {TreeNode[]} */
  #nodes = [];
  /** For each step, the node that it is about, and the leaves so far. @type {TreeNode[]} */
  #at = [];
  /** @type {number[]} */
  #leaves = [];
  #leafCount = 1;

  /**
   * @param {TreePlan} plan
   * @param {number} firstPage
   * @param {Page[]} pages
   */
  constructor({ columns, isInOrder, moves }, firstPage, pages) {
    this.columns = columns;
    /** Whether each level is one column, and not whichever a branch chose. */
    this.isInOrder = isInOrder;
    this.firstStep = firstPage * setup.pageSteps;
    this.root = this.#add(null, [-1, -1], 0);

    // The branch that earlier pages left open.
    const [{ path, frames }] = pages;
    const rows = unpack(frames[0].board);
    let tip = this.root;
    for (const { step, column } of path) tip = this.#add(tip, [column, rows[column]], step);

    let step = this.firstStep;
    for (const { action, square, board, branch } of pages.flatMap((page) => page.frames)) {
      const isNew = step > this.firstStep;
      let subject = tip;
      if (branch || (moves === "boards" && isNew)) {
        tip = this.#branchTo(tip, branch ?? this.#queensOf(board), step);
        subject = tip;
      } else if (square && isNew && (action === "place" || action === "reject")) {
        subject = this.#add(tip, square, step);
        if (action === "place") tip = subject;
      } else if (action === "back_up" && isNew) {
        tip.end = step;
        tip = tip.parent ?? tip;
      }
      if (action === "discard" || (action === "reject" && isNew))
        Object.assign(subject, { isRejected: true, end: step });
      if (action === "solution") subject.solution = Math.min(subject.solution, step);
      this.#at.push(subject);
      this.#leaves.push(this.#leafCount);
      step++;
    }
    this.lastStep = step - 1;
    this.#summarise();
  }

  /** The node that a step is about, if the tree holds the step. @param {number} step */
  at(step) {
    return /** @type {TreeNode | undefined} */ (this.#at[step - this.firstStep]);
  }

  /** The number of leaves after a step. @param {number} step */
  leavesAt(step) {
    return this.#leaves[Math.min(step, this.lastStep) - this.firstStep];
  }

  /**
   * @param {TreeNode | null} parent
   * @param {Square} square
   * @param {number} step
   * @returns {TreeNode}
   */
  #add(parent, [column, row], step) {
    // A first child takes its parent's place among the leaves.
    const left = parent?.children.length ? this.#leafCount++ : (parent?.left ?? 0);
    const depth = parent ? parent.depth + 1 : 0;
    /** @type {TreeNode} */
    const node = {
      parent,
      children: [],
      depth,
      column,
      row,
      isRejected: false,
      step,
      end: Infinity,
      solution: Infinity,
      left,
      right: left + 1,
      deepest: depth,
    };
    parent?.children.push(node);
    this.#nodes.push(node);
    return node;
  }

  /**
   * The queens that the search has put on a full board.
   * @param {string} board
   * @returns {Square[]}
   */
  #queensOf(board) {
    const rows = unpack(board);
    return this.columns.filter((column) => rows[column] >= 0).map((at) => [at, rows[at]]);
  }

  /**
   * Goes from one board to the next, keeping the queens that both begin with.
   * @param {TreeNode} leaf
   * @param {Square[]} queens
   * @param {number} step
   */
  #branchTo(leaf, queens, step) {
    const branch = branchOf(leaf);
    const kept = branch.findIndex(
      ({ column, row }, depth) => depth > 0 && !same([column, row], queens[depth - 1]),
    );
    for (const node of kept < 0 ? [] : branch.splice(kept)) node.end = Math.min(node.end, step);
    let tip = branch[branch.length - 1];
    for (const queen of queens.slice(tip.depth, this.columns.length)) {
      tip = this.#add(tip, queen, step);
    }
    return tip;
  }

  #summarise() {
    for (const node of this.#nodes.reverse()) {
      const { parent } = node;
      if (!parent) continue;
      parent.right = Math.max(parent.right, node.right);
      parent.deepest = Math.max(parent.deepest, node.deepest);
      parent.solution = Math.min(parent.solution, node.solution);
    }
  }
}

/**
 * The nodes from the root down to this one.
 * @param {TreeNode} node
 * @returns {TreeNode[]}
 */
export const branchOf = (node) => (node.parent ? [...branchOf(node.parent), node] : [node]);
