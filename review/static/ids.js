/** Random and unique. `crypto.randomUUID` would be missing on a page served without TLS. */
export const newId = (bytes = 16) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
