// The first module to run. The site needs Safari 15.4, Chrome 105 or Firefox 121, and fills in what those lack.

if (!window.HTMLDialogElement || !window.BroadcastChannel || !CSS.supports("selector(:has(a))")) {
  const main = document.querySelector("main");
  main.className = "page narrow";
  main.textContent = "This browser is too old for the table. It needs Safari or iOS 15.4, Chrome 105 or Firefox 121.";
  throw new Error(main.textContent);
}

AbortSignal.timeout ??= (milliseconds) => {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), milliseconds);
  return waiting.signal;
};
