// The controls that both replays share. A scene says how to draw and describe any moment.

/**
 * @typedef {object} View
 * @property {CanvasRenderingContext2D} pen
 * @property {number} width
 * @property {number} height
 * @property {(name: string) => string} colour One of the style sheet's colours.
 *
 * @typedef {object} Scene
 * @property {number} steps
 * @property {number} secondsEachStep
 * @property {(view: View, step: number, share: number) => void} draw `share` is how much of the next step is done.
 * @property {(step: number) => Object<string, string|number|bigint>} readings
 */

/** @type {(id: string) => HTMLElement} */
const element = (id) => document.getElementById(id);
const data = JSON.parse(element("data").textContent); // oxlint-disable-line no-unused-vars -- the scene uses it

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/**
 * Where the camera looks along one axis: at `wanted`, but never past the ends.
 * @type {(wanted: number, low: number, high: number, reach: number) => number}
 */
const aim = (wanted, low, high, reach) => // oxlint-disable-line no-unused-vars -- the scene uses it
  high - low <= 2 * reach ? (low + high) / 2 : clamp(wanted, low + reach, high - reach);

/** @type {(readings: Object<string, string|number|bigint>) => void} */
function showReadings(readings) {
  for (const [name, value] of Object.entries(readings)) {
    if (!element(`reading-${name}`)) {
      const entry = element("readings").appendChild(document.createElement("div"));
      entry.appendChild(document.createElement("dt")).textContent = name;
      entry.appendChild(document.createElement("dd")).id = `reading-${name}`;
    }
    element(`reading-${name}`).textContent = String(value);
  }
}

/** @type {(scene: Scene) => void} */
function play(scene) { // oxlint-disable-line no-unused-vars -- the scene uses it
  const [root, canvas, scrub, speed] = [document.documentElement, element("view"), element("scrub"), element("speed")];
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  // `time` counts steps, and glides toward `target`.
  let [time, target, playing, lastFrame] = [0, 0, false, null];

  function render() {
    const [width, height, zoom] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
    [canvas.width, canvas.height] = [width * zoom, height * zoom];
    const [pen, style] = [canvas.getContext("2d"), getComputedStyle(root)];
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineCap: "round" });
    pen.scale(zoom, zoom);
    const step = Math.floor(time);
    scene.draw({ pen, width, height, colour: (name) => style.getPropertyValue(`--${name}`) }, step, calm.matches ? 0 : time - step);
    const shown = playing ? step : target;
    showReadings({ step: `${shown} / ${scene.steps}`, ...scene.readings(shown) });
    scrub.value = shown;
    element("play").textContent = playing ? "Pause" : "Play";
  }

  /** @type {(now: number) => void} */
  function frame(now) {
    const stride = (Math.max(0, now - lastFrame) / 1000 / scene.secondsEachStep) * Number(speed.value);
    time += clamp(target - time, -stride, stride);
    playing &&= time !== target;
    lastFrame = time === target ? null : now;
    if (lastFrame !== null) requestAnimationFrame(frame);
    render();
  }

  /** @type {(step: number, how: "jump"|"glide"|"play") => void} */
  function go(step, how) {
    target = clamp(step, 0, scene.steps);
    playing = how === "play";
    if (!playing) time = how === "jump" ? target : clamp(time, target - 1, target + 1);
    if (lastFrame === null && time !== target) {
      lastFrame = performance.now();
      requestAnimationFrame(frame);
    }
    playing &&= time !== target;
    render();
  }

  const current = () => (playing ? Math.floor(time) : target);
  const changeSpeed = (by) => (speed.selectedIndex = clamp(speed.selectedIndex + by, 0, speed.length - 1));
  const setTheme = (dark) => {
    root.dataset.theme = dark ? "dark" : "light";
    render();
  };
  const actions = {
    first: () => go(0, "jump"),
    back: () => go(current() - 1, "glide"),
    next: () => go(current() + 1, "glide"),
    last: () => go(scene.steps, "jump"),
    theme: () => setTheme(root.dataset.theme !== "dark"),
    play() {
      if (playing) return go(Math.ceil(time), "glide");
      if (target === scene.steps) time = 0;
      go(scene.steps, "play");
    },
  };
  const keys = {
    " ": actions.play,
    ArrowLeft: actions.back,
    ArrowRight: actions.next,
    Home: actions.first,
    End: actions.last,
    t: actions.theme,
    T: actions.theme,
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
  };

  for (const [id, action] of Object.entries(actions)) {
    element(id).addEventListener("click", (event) => {
      // After a mouse click, Space should play rather than press the same button again.
      if (event.detail > 0) event.currentTarget.blur();
      action();
    });
  }
  addEventListener("keydown", (event) => {
    const ownKey = event.key === " " && event.target.matches?.("button, select");
    if (!keys[event.key] || ownKey || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  });
  scrub.max = scene.steps;
  scrub.addEventListener("input", () => go(Number(scrub.value), "jump"));
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
  setTheme(prefersDark.matches);
  new ResizeObserver(render).observe(canvas);
}
