// Numbers and times as people read them.

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

export const count = (n, noun, plural = `${noun}s`) => `${n.toLocaleString("en")} ${n === 1 ? noun : plural}`;
export const ordinal = (n) => n.toLocaleString("en") + SUFFIXES[ordinals.select(n)];
export const signed = (n) => `${n < 0 ? "−" : "+"}${Math.abs(n)}`;
export const dollars = (n) => `${n < 0 ? "−" : n > 0 ? "+" : ""}$${Math.abs(n).toLocaleString("en")}`;

/** What so many cards home are worth. Where only a win scores, the cards say more than a 0 would. */
export const worth = (cards, rules) => (rules.scoring === "vegas" ? dollars(5 * cards - 52) : count(cards, "card"));

export const parText = (par, rules) => `${par.exact ? "" : "at least "}${worth(par.cards, rules)}`;

export function points(value, ranking) {
  if (ranking === "total") return dollars(value);
  return ranking === "wins" ? count(value, "win") : `${value.toFixed(2)}%`;
}

/** Like "3 days" or "40 minutes". */
export function span(seconds) {
  if (seconds >= 2 * DAY) return count(Math.round(seconds / DAY), "day");
  if (seconds >= 2 * HOUR) return count(Math.round(seconds / HOUR), "hour");
  if (seconds >= 2 * MINUTE) return count(Math.round(seconds / MINUTE), "minute");
  return count(Math.max(0, Math.round(seconds)), "second");
}

/** Like "4:07" or "1:04:07". */
export function stopwatch(seconds) {
  if (seconds >= 2 * DAY) return span(seconds);
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / HOUR), Math.floor((whole % HOUR) / MINUTE)];
  const padded = (n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % MINUTE)}`;
}

export const moment = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
