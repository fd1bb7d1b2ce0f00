// Sends a student's work to a live class until it has arrived, and says how that is going.
// Python decides what may be sent. One postman serves every notebook on the page.

const PAUSE_MS = 400;
const RETRY_MS = 3000;
const CHECK_MS = 15_000;
const GIVE_UP_MS = 10_000;
const UNREACHABLE = "Your teacher's computer cannot be reached.";
const WAITING = "Your work has come from another computer too. Ask your teacher to accept this one.";

class Postman {
  #class = null;
  #timer = null;
  #isOut = false;
  #badge = Object.assign(document.createElement("p"), { className: "ct-delivery", role: "status" });

  want({ link, secret, students, work }) {
    if (link !== this.#class?.link || secret !== this.#class?.secret) {
      this.#class = link ? { link, secret, work: new Map(), arrived: new Map() } : null;
    }
    if (!this.#class) return this.#badge.remove();
    this.#class.students = students;
    for (const [lesson, [clock, code]] of Object.entries(work)) {
      if (clock >= (this.#class.work.get(lesson)?.clock ?? 0)) this.#class.work.set(lesson, { clock, code });
    }
    if (!this.#badge.isConnected) this.#show("waiting", "Sending your work…");
    if (this.#due(this.#class).length) this.#goOut();
  }

  #due({ work, arrived }) {
    return [...work].filter(([lesson, { code }]) => arrived.get(lesson) !== code);
  }

  #show(state, words) {
    this.#badge.dataset.state = state;
    if (this.#badge.textContent !== words) this.#badge.textContent = words;
    if (!this.#badge.isConnected) document.body.append(this.#badge);
  }

  // With nothing new, it asks what the inbox holds, in case that has been wiped.
  async #deliver(to) {
    const due = this.#due(to);
    for (const [lesson, { clock, code }] of due.length ? due : [["", { clock: 0, code: "" }]]) {
      if (to !== this.#class) return;
      const body = JSON.stringify({ secret: to.secret, students: to.students, lesson, clock, code });
      const options = { method: "POST", body, credentials: "omit", signal: AbortSignal.timeout(GIVE_UP_MS) };
      const { held, waiting, refused } = await (await fetch(to.link, options)).json();
      if (!held) return String(refused ?? UNREACHABLE).slice(0, 100);
      to.isWaiting = waiting;
      if (lesson) to.arrived.set(lesson, code);
      for (const each of to.arrived.keys()) if (!held.includes(each)) to.arrived.delete(each);
    }
  }

  async #goOut() {
    const to = this.#class;
    if (this.#isOut || !to) return;
    clearTimeout(this.#timer);
    this.#isOut = true;
    const trouble = await this.#deliver(to).catch(() => UNREACHABLE);
    if (to === this.#class && trouble) this.#show("trouble", `Not sent. ${trouble} Your work is safe here.`);
    else if (to === this.#class && to.isWaiting) this.#show("unaccepted", WAITING);
    else if (to === this.#class && !this.#due(to).length) this.#show("arrived", "✓ Your teacher has your work");
    await new Promise((resume) => setTimeout(resume, trouble ? RETRY_MS : PAUSE_MS));
    this.#isOut = false;
    const isUrgent = trouble || (this.#class && this.#due(this.#class).length);
    this.#timer = setTimeout(() => this.#goOut(), isUrgent ? 0 : to.isWaiting ? RETRY_MS : CHECK_MS);
  }
}

function start(model) {
  const postman = (globalThis.chicagoTeachPostman ??= new Postman());
  if (model.get("post").link) postman.want(model.get("post"));
  model.on("change:post", () => postman.want(model.get("post")));
  // JupyterLab tidies the address as it starts, so look at the one that was first opened.
  const addresses = [location.href, performance.getEntriesByType("navigation")[0]?.name];
  const invited = addresses.map((each) => each && new URL(each).searchParams.get("class")).find(Boolean);
  if (invited) model.send({ invited });
}
