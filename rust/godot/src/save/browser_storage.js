// Gives browser_storage.rs the page's localStorage. An exception must not reach the engine, so each
// function returns "+" and its result, or "-" and the name of the error.
//
// An item is a stamp (the time of the change in milliseconds), a space, and the file's contents.
// The item of a deleted file is only a stamp.
(() => {
  const guarded = (action) => (key, text) => {
    try {
      return "+" + action(key, text);
    } catch (error) {
      return "-" + error.name;
    }
  };
  const stamp = (key) => parseInt(localStorage.getItem(key), 10) || 0;
  globalThis.criptaStorage = {
    stamps: guarded((prefix) => {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      return JSON.stringify(keys.map((key) => [key, stamp(key)]));
    }),
    read: guarded((key) => (localStorage.getItem(key) ?? "").replace(/^\d+/, "")),
    write: guarded((key, text) => {
      // It rises even if the clock is set back.
      const next = Math.max(Date.now(), stamp(key) + 1);
      localStorage.setItem(key, next + text);
      return next;
    }),
  };
})();
