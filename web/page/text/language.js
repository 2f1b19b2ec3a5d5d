// The page's words, in the first of the browser's languages that it speaks.

import { recall, remember } from "../storage.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

const LANGUAGES = new Map(Object.entries({ en, zh }));

const wanted = [recall("language") ?? "", ...navigator.languages];

export let t =
  wanted.map((tag) => LANGUAGES.get(tag.toLowerCase().split("-")[0])).find(Boolean) ?? en;
document.documentElement.lang = t.tag;

export const otherLanguage = () => (t === en ? zh : en);

export function switchLanguage() {
  t = otherLanguage();
  document.documentElement.lang = t.tag;
  remember("language", t.tag);
}
