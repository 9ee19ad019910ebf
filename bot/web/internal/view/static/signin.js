// What the door and the room both know of signing in.

const ARRIVED = "arrived";
const ROOM_CODE_LENGTH = 6;

/** @param {string} code */
export function isPersonal(code) {
  return code.replace(/[^\p{L}\p{N}]/gu, "").length > ROOM_CODE_LENGTH;
}

export function noteArrival() {
  sessionStorage.setItem(ARRIVED, "true");
}

/** Reports, once, that this tab has signed in. */
export function justArrived() {
  const has = sessionStorage.getItem(ARRIVED) !== null;
  sessionStorage.removeItem(ARRIVED);
  return has;
}
