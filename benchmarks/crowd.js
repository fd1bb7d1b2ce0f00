// Many students in one page. Each has the real postman, and a stand-in for their Python.
([script, students, lost]) => {
  let state = 1;
  const chance = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pause = (most) => new Promise((resume) => setTimeout(resume, most * chance()));
  const faulty = async (...request) => {
    const fate = chance();
    if (fate < lost / 2) throw new Error("The request is lost");
    const reply = await fetch(...request);
    if (fate < lost) throw new Error("The reply is lost");
    return reply;
  };
  const badge = () => ({ dataset: {}, isConnected: true });
  const Postman = new Function("fetch", "document", `${script}; return Postman`)(faulty, { createElement: badge });
  window.crowd = students.map(({ versions, ...sender }) => {
    const [postman, me] = [new Postman(), { heard: {}, notes: {}, work: null }];
    const post = () => postman.want({ ...sender, notes: Object.keys(me.notes), work: me.work });
    postman.listen(({ pacing, notes = [] }) => {
      if (pacing) me.heard[pacing.message] ??= Date.now();
      for (const { id, text } of notes) me.notes[id] = text;
      if (notes.length) post();
    });
    (async () => {
      for (const [place, work] of versions.entries()) {
        await pause(place ? 10_000 : 4000);
        me.work = work;
        post();
      }
    })();
    return me;
  });
}
