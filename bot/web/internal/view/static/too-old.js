// Written so that any browser can run it. Container queries came last of all that the pages need.
if (!("HTMLDialogElement" in window && "containerType" in document.documentElement.style)) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
}
