// The page of personal codes.
document.querySelector("[data-prints]")?.addEventListener("click", () => print());
