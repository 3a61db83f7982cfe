// Puts a sentence in place of the page in a browser that is too old for it. This is ES5, which
// such a browser can read. Both features are there from Chromium 93, Safari 15.4 and Firefox 98.

var script = document.querySelector("[data-apology]");
var apology = document.createElement("p");
if (!Object.hasOwn || !window.HTMLDialogElement) {
  apology.className = "too-old";
  apology.textContent = script ? script.getAttribute("data-apology") : "";
  document.body.insertBefore(apology, document.body.firstChild);
  document.documentElement.className = "unsupported";
}
