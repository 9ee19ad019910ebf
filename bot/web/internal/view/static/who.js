// A computer may be shared, so a tab shows nothing of a member's until whoever has opened it says that they are them.
import { byID } from "./page.js";
import { send } from "./send.js";
import { isPersonal, justArrived } from "./signin.js";

const CONFIRMED = "confirmed";
const member = document.body.dataset.member ?? "";
const question = document.getElementById("who");

/** @param {string} code */
async function leaveWith(code) {
  await send("/leave", new URLSearchParams(), () => {});
  location.replace(`/?join#${code}`);
}

/** @param {string} code is the one in the link that was opened, if any */
function ask(code) {
  document.body.classList.add("asking");
  return new Promise((resolve) => {
    byID("who-no").onclick = () => leaveWith(code);
    byID("who-yes").onclick = () => {
      document.body.classList.remove("asking");
      resolve(undefined);
    };
  });
}

/** Resolves once the page may be shown. The host and the projector are never asked. */
export async function confirmMember() {
  const code = location.hash.slice(1);
  history.replaceState(history.state, "", location.pathname);
  if (isPersonal(code)) {
    location.replace(`/?join#${code}`);
    await new Promise(() => {});
  }
  const isKnown = justArrived() || sessionStorage.getItem(CONFIRMED) === member;
  if (question && (code || !isKnown)) {
    sessionStorage.removeItem(CONFIRMED);
    await ask(code);
  }
  sessionStorage.setItem(CONFIRMED, member);
}

addEventListener("hashchange", () => location.reload());
