// Building elements, and following the host. Text only ever enters the page as text nodes.

export function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name);
  node.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node[key] = value;
    else if (value !== false && value != null) node.setAttribute(key, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

// Replace a part only if it differs, so that animations do not restart and a finger does not lose its button.
export function draw(parts) {
  const page = document.getElementById("page");
  parts.forEach((part, place) => {
    const old = page.children[place];
    if (!old) page.append(part);
    else if (!old.isEqualNode(part)) old.replaceWith(part);
  });
  while (page.children.length > parts.length) page.lastChild.remove();
}

const SILENCE_LIMIT_MS = 25000;

// Returns a function that reconnects.
export function follow(url, render) {
  const offline = document.getElementById("offline");
  const announcer = document.getElementById("announcer");
  let source, timer;
  function retryIn(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  }
  function connect() {
    source?.close();
    source = new EventSource(url);
    retryIn(SILENCE_LIMIT_MS);
    source.addEventListener("alive", () => retryIn(SILENCE_LIMIT_MS));
    source.onmessage = (event) => {
      const game = JSON.parse(event.data);
      const caption = game.captions.at(-1) ?? "";
      offline.hidden = true;
      if (announcer.textContent !== caption) announcer.textContent = caption;
      retryIn(SILENCE_LIMIT_MS);
      render(game);
    };
    source.onerror = () => {
      source.close();
      offline.hidden = false;
      retryIn(1500);
    };
  }
  // A phone that has slept holds a connection that only looks alive.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
  return connect;
}

export function cardOf(game, id) {
  return game.cards.find((card) => card.id === id);
}

export function headline(game) {
  const having = (field, value) => game.seats.find((seat) => seat[field] === value)?.name;
  if (game.phase === "setup") return game.victim ? `Who killed ${game.victim}?` : "A murder is announced";
  if (game.phase === "paused") return "Paused";
  if (game.phase === "checking") return "The envelope is sealed";
  if (game.phase === "over") return `${having("standing", "winner") ?? "Nobody"} wins`;
  const answering = having("answer", "answering");
  return answering ? `${answering} answers` : `${having("standing", "turn")}’s turn`;
}
