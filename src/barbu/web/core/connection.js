// One WebSocket that mends itself, with requests answered as promises.

const CONNECT_MS = 3000;
/** Before a ping. Away from a table nothing is urgent, and thousands may be waiting there. */
const [QUIET_MS, IDLE_MS] = [3000, 15000];
const ANSWER_MS = 4000;
const LONGEST_RETRY_MS = 4000;
/** While `/readyz` fails, one try in so many asks for a file instead. */
const DOUBT_EVERY = 4;
/** These name the step that they answer, so sending one twice can never play twice. */
const REPEATABLE = ["play", "act", "ready"];

export class Refusal extends Error {
  /** @param {string} code @param {string} text @param {wire.Button[]} [choices] the people whom a name may mean */
  constructor(code, text, choices = []) {
    super(text);
    this.code = code;
    this.choices = choices;
  }
}

/** @typedef {{message: Message, resolve: (reply: Message) => void, reject: (error: Refusal) => void, repeated?: boolean}} Request */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Request>} */
  #sent = new Map();
  /** @type {Request[]} */
  #waiting = [];
  #id = 0;
  #failures = 0;
  #dialledAt = 0;
  #timer = 0;
  #ready = false;
  #hooks;

  /**
   * @param {object} hooks
   * @param {(ask: (message: Message) => Promise<Message>) => Promise<void>} hooks.greet runs first on each connection
   * @param {(message: Message) => void} hooks.receive
   * @param {(online: boolean) => void} hooks.status
   * @param {() => string} hooks.offlineText
   * @param {() => boolean} hooks.isAtTable
   */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  start() {
    // A phone that was locked holds a socket that only looks open.
    const check = () => {
      if (document.hidden) return;
      if (this.#socket?.readyState === WebSocket.OPEN) this.#ping();
      else if (!this.#socket) this.#reconnect();
    };
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    this.#connect();
  }

  /** Resolves with the reply, or rejects with a `Refusal`. @param {Message} message @returns {Promise<Message>} */
  request(message) {
    return new Promise((resolve, reject) => {
      const request = { message, resolve, reject };
      if (this.#ready) return this.#send(request);
      this.#waiting.push(request);
      if (REPEATABLE.includes(message.type)) return;
      setTimeout(() => {
        if (!this.#waiting.includes(request)) return;
        this.#waiting = this.#waiting.filter((other) => other !== request);
        reject(this.#offline());
      }, CONNECT_MS + ANSWER_MS);
    });
  }

  /** Starts again on a new connection, without reporting a loss. */
  restart() {
    this.#abandon();
    this.#connect();
  }

  #offline() {
    return new Refusal("offline", this.#hooks.offlineText());
  }

  /** @param {Request} request */
  #send(request) {
    this.#sent.set(++this.#id, request);
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify({ ...request.message, id: this.#id }));
  }

  /** @param {number} delay @param {() => void} action */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** Each failure allows longer, or a very slow line could never connect. */
  get #patience() {
    return CONNECT_MS + 500 * Math.min(this.#failures, 10);
  }

  /** Firefox delays a socket further after each one that fails, up to a minute, so none is opened in vain. */
  async #reconnect() {
    this.#dialledAt = performance.now();
    const answers = (/** @type {string} */ path) =>
      fetch(path, { cache: "no-store", signal: AbortSignal.timeout(this.#patience) }).then(
        ({ status }) => status < 500,
        () => false,
      );
    // A proxy may hide /readyz, but not the page's own files.
    const isBack =
      (await answers("/readyz")) || (this.#failures % DOUBT_EVERY === 0 && (await answers("/_/static/art/icon.svg")));
    if (this.#socket) return;
    if (isBack) this.#connect();
    else this.#lose();
  }

  #connect() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    this.#socket = socket;
    this.#after(this.#patience, () => this.#lose());
    socket.onclose = () => this.#lose();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onopen = async () => {
      this.#pingWhenQuiet();
      try {
        await this.#hooks.greet(
          (message) => new Promise((resolve, reject) => this.#send({ message, resolve, reject })),
        );
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (socket === this.#socket) this.#lose();
      }
      if (socket !== this.#socket) return;
      this.#ready = true;
      this.#failures = 0;
      for (const request of this.#waiting.splice(0)) this.#send(request);
      this.#hooks.status(true);
    };
  }

  #pingWhenQuiet(quiet = QUIET_MS) {
    this.#after(QUIET_MS, () => {
      if (quiet >= IDLE_MS || this.#sent.size || this.#hooks.isAtTable()) this.#ping();
      else this.#pingWhenQuiet(quiet + QUIET_MS);
    });
  }

  #ping() {
    this.#send({ message: { type: "ping" }, resolve() {}, reject() {} });
    this.#after(ANSWER_MS, () => this.#lose());
  }

  /** @param {Message} reply */
  #receive(reply) {
    this.#pingWhenQuiet();
    const request = this.#sent.get(reply.re);
    this.#sent.delete(reply.re);
    if (reply.type === "refused" && request) {
      // A repeated move is refused when its first sending got through, which is no news.
      return request.repeated
        ? request.resolve(reply)
        : request.reject(new Refusal(reply.code, reply.text, reply.choices));
    }
    request?.resolve(reply);
    this.#hooks.receive(reply);
  }

  #abandon() {
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null });
      this.#socket.close();
    }
    this.#socket = null;
    this.#ready = false;
    for (const request of this.#sent.values()) {
      if (REPEATABLE.includes(request.message.type)) this.#waiting.push({ ...request, repeated: true });
      else request.reject(this.#offline());
    }
    this.#sent.clear();
  }

  #lose() {
    this.#abandon();
    this.#hooks.status(false);
    // Jitter keeps a restarted server from meeting all its clients at once.
    const pause = Math.min(250 * 2 ** this.#failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    // The time spent waiting in a busy server's queue counts towards it.
    const waited = this.#failures++ ? performance.now() - this.#dialledAt : 0;
    this.#after(pause - waited, () => this.#reconnect());
  }
}
