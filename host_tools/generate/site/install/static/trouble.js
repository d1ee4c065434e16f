// A failure whose message is meant for the builder: what happened, and what to do.

export class Trouble extends Error {}

// One that the project's own flasher gets past. `way` is the id of the link to its steps.
export class Detour extends Trouble {
  constructor(message, way) {
    super(message);
    this.way = way;
  }
}
