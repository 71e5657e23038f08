// xtask adds this to the engine's script in a web export. It gives the page what a program has:
// arguments, standard input and output, and an exit code. browser.rs is the other side.
//
// A test opens a second tab as a frame. That frame has `engineArguments`, and collects `lines`.
(() => {
  const frame = window.frameElement;
  const post = (path, text) => {
    const request = new XMLHttpRequest();
    request.open("POST", path, false);
    request.send(text);
    return request.responseText;
  };
  const print = (...parts) => (frame ? frame.lines.push(parts.join(" ")) : post("/output", parts.join(" ")));
  const exit = (code) => (frame ? (frame.hasExited = true) : post("/exit", String(code)));
  console.log = console.warn = console.error = print;
  const crash = (error) => {
    print("ERROR: the page crashed:", error?.stack ?? error);
    exit(1);
  };
  addEventListener("error", (event) => crash(event.error));
  addEventListener("unhandledrejection", (event) => crash(event.reason));

  // Emscripten reads standard input with `prompt`, again and again until it gets null.
  let hasAnswered = false;
  window.prompt = () => ((hasAnswered = !hasAnswered) ? post("/input") : null);

  const extra = frame ? frame.engineArguments : JSON.parse(post("/arguments"));
  if (extra.includes("--disable-render-loop")) {
    // Nothing is drawn, so a frame need not wait for the browser to draw the page.
    const { port1, port2 } = new MessageChannel();
    const waiting = [];
    port1.onmessage = () => waiting.shift()(performance.now());
    window.requestAnimationFrame = (callback) => port2.postMessage(waiting.push(callback));
  }
  window.Engine = new Proxy(Engine, {
    construct: (real, [config]) => new real({ ...config, args: [...config.args, ...extra], onExit: exit }),
  });
})();
