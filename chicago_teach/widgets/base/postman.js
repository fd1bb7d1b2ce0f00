// Sends a student's work to a live class until it has arrived, and says how that is going.
// Each reply brings back the class's pacing and the student's notes.
// Python decides what may be sent. One postman serves every notebook on the page.

const PAUSE_MS = 400;
const ASK_MS = 2000; // While the teacher is there.
const RETRY_MS = 3000;
const CHECK_MS = 15_000;
const GIVE_UP_MS = 10_000;
const LONGEST_HOLD_MS = 50_000;
const REMIND_MS = 60_000; // Binder would stop a kernel that hears nothing during a long pause.
const [SHUT_OUT, BUSY] = [[403, 404], 429];
const NOTHING = ["", { clock: 0, code: "" }];
const UNREACHABLE = "Your teacher's computer cannot be reached.";
const WAITING = "Your work has come from another computer too. Ask your teacher to accept this one.";

class Postman {
  #class = null;
  #timer = null;
  #lapse = null;
  #isOut = false;
  #listeners = new Set();
  #told = { at: 0, news: { pacing: null } };
  #badge = Object.assign(document.createElement("p"), { className: "ct-delivery", role: "status" });

  // A kernel outlives its page, so a new listener is told even that there is no pacing.
  listen(hear, signal) {
    this.#listeners.add(hear);
    signal?.addEventListener("abort", () => this.#listeners.delete(hear));
    hear(this.#told.news);
  }

  want({ link, secret, students, notes, work }) {
    if (link !== this.#class?.link || secret !== this.#class?.secret) {
      this.#class = link ? { link, secret, work: new Map(), arrived: new Map() } : null;
      this.#hear({});
    }
    if (!this.#class) return this.#badge.remove();
    Object.assign(this.#class, { students, notes });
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

  // Pacing holds only for as long as the teacher is known to be there, unless a reply renews it.
  #hear({ pacing = null, notes = [], present = 0 }, askedAt = 0) {
    clearTimeout(this.#lapse);
    const left = Math.min(present * 1000, LONGEST_HOLD_MS) - (Date.now() - askedAt);
    if (pacing) this.#lapse = setTimeout(() => this.#hear({}), left);
    const isSame = JSON.stringify(pacing) === JSON.stringify(this.#told.news.pacing);
    if (isSame && !notes.length && !(pacing && Date.now() - this.#told.at > REMIND_MS)) return;
    this.#told = { at: Date.now(), news: { link: this.#class?.link, secret: this.#class?.secret, pacing } };
    for (const hear of this.#listeners) hear({ ...this.#told.news, notes });
  }

  // It returns any trouble, in words.
  async #post(to, [lesson, { clock, code }]) {
    const askedAt = Date.now();
    const body = JSON.stringify({ secret: to.secret, students: to.students, notes: to.notes, lesson, clock, code });
    const options = { method: "POST", body, credentials: "omit", signal: AbortSignal.timeout(GIVE_UP_MS) };
    const response = await fetch(to.link, options);
    const reply = await response.json();
    if (to !== this.#class) return;
    if (!reply.held) {
      if (SHUT_OUT.includes(response.status)) this.#hear({});
      else if (lesson && response.status !== BUSY) await this.#post(to, NOTHING); // There may still be news.
      return String(reply.refused ?? UNREACHABLE).slice(0, 100);
    }
    [to.isWaiting, to.isTaught] = [reply.waiting, reply.present > 0];
    if (lesson) to.arrived.set(lesson, code);
    for (const each of to.arrived.keys()) if (!reply.held.includes(each)) to.arrived.delete(each);
    this.#hear(reply, askedAt);
  }

  // With nothing new, it asks for news, and what the inbox holds, in case that has been wiped.
  async #deliver(to) {
    const due = this.#due(to);
    for (const parcel of due.length ? due : [NOTHING]) {
      const trouble = to === this.#class && (await this.#post(to, parcel));
      if (trouble) return trouble;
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
    const pause = trouble ? (to.isTaught ? ASK_MS / 2 : RETRY_MS) : PAUSE_MS;
    await new Promise((resume) => setTimeout(resume, pause));
    this.#isOut = false;
    const isUrgent = trouble || (this.#class && this.#due(this.#class).length);
    const interval = to.isTaught ? ASK_MS : to.isWaiting ? RETRY_MS : CHECK_MS;
    this.#timer = setTimeout(() => this.#goOut(), isUrgent ? 0 : interval - pause);
  }
}

function start(model, signal) {
  const postman = (globalThis.chicagoTeachPostman ??= new Postman());
  if (model.get("post").link) postman.want(model.get("post"));
  model.on("change:post", () => postman.want(model.get("post")));
  // A model outlives its kernel's restart, but has nobody left to tell.
  postman.listen((news) => model.comm_live && model.send({ news }), signal);
  // JupyterLab tidies the address as it starts, so look at the one that was first opened.
  const addresses = [location.href, performance.getEntriesByType("navigation")[0]?.name];
  const invited = addresses.map((each) => each && new URL(each).searchParams.get("class")).find(Boolean);
  if (invited) model.send({ invited });
}
