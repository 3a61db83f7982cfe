// The address in a one-time PIN's QR code, which is the lobby's with #name=…&pin=….

/** Returns the name and the PIN in the page's address, if it has them. */
function read() {
  const { name, pin } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return name && pin ? { name, pin } : undefined;
}

// A browser may open the address in a tab that shows the lobby already, and then loads nothing.
addEventListener("hashchange", () => read() && location.reload());

/** Takes the one-time PIN out of the address, so that a reload does not try it again. */
export function takeClaim() {
  const claim = read();
  if (claim) history.replaceState(null, "", location.pathname + location.search);
  return claim;
}
