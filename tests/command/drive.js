// Appended to a replay: works its controls as a user would, and reports what the page then shows.
(async () => {
  const byId = (id) => document.getElementById(id);
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
  const shown = () =>
    Object.fromEntries([...document.querySelectorAll("dd")].map((entry) => [entry.id.replace("reading-", ""), entry.textContent]));
  const drawn = () => byId("view").toDataURL();
  // A headless browser paints no frames while it runs on virtual time, so timers stand in for them.
  window.requestAnimationFrame = (frame) => setTimeout(() => frame(performance.now()), 16);
  const report = { errors: [] };
  addEventListener("error", (event) => report.errors.push(event.message));

  const [atStart, theme] = [drawn(), document.documentElement.dataset.theme];
  for (let step = 0; step < Number(byId("scrub").max); step++) {
    if (step % 2) press("ArrowRight");
    else byId("next").click();
  }
  report.stepped = shown();
  press("Home");
  report.home = shown();
  press("End");
  report.redrawn = drawn() !== atStart;
  byId("scrub").value = 1;
  byId("scrub").dispatchEvent(new Event("input"));
  report.scrubbed = shown();
  press("t");
  report.themed = document.documentElement.dataset.theme !== theme;

  "+++++".split("").forEach(press);
  press(" ");
  report.playing = byId("play").textContent;
  while (byId("play").textContent === "Pause") await new Promise((resume) => setTimeout(resume, 50));
  report.played = shown();
  report.fits = document.documentElement.scrollWidth <= innerWidth;
  report.markup = document.querySelectorAll("i").length;
  document.title = JSON.stringify(report);
})();
