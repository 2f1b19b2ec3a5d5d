// Which leaves of the tree are in sight.

/** The widths of a leaf, in pixels: at first, and at most. */
const CLOSE = 21;
const CLOSEST = 48;
/** The share of the width that following keeps free on either side of the current node. */
const LEAD = 0.12;

export class Camera {
  /** The leaf at the left edge. */
  from = 0;
  unit = CLOSE;
  /** Whether the zoom goes on fitting the tree as it grows. */
  isWhole = false;
  #pixels = 1;
  #leaves = 1;

  get #span() {
    return this.#pixels / this.unit;
  }

  /**
   * Settles the view for a canvas and a tree of these sizes.
   * @param {number} pixels
   * @param {number} leaves
   */
  fit(pixels, leaves) {
    [this.#pixels, this.#leaves] = [pixels, leaves];
    if (this.isWhole) this.unit = Math.min(CLOSE * 1.5, pixels / leaves);
    this.#moveTo(this.from);
  }

  /** @param {number} from */
  #moveTo(from) {
    const spare = this.#span - this.#leaves;
    // A tree narrower than the canvas stands in its middle.
    this.from = spare >= 0 ? -spare / 2 : Math.max(0, Math.min(from, -spare));
  }

  /** Moves as little as brings a leaf well in sight. @param {number} leaf */
  show(leaf) {
    const lead = this.#span * LEAD;
    this.#moveTo(Math.max(Math.min(this.from, leaf - lead), leaf + 1 + lead - this.#span));
  }

  /** @param {number} pixels */
  pan(pixels) {
    this.from += pixels / this.unit;
  }

  /**
   * @param {number} factor
   * @param {number} anchor the pixel that stays put
   */
  zoom(factor, anchor = this.#pixels / 2) {
    const widest = Math.min(CLOSE / 4, this.#pixels / this.#leaves);
    const unit = Math.max(widest, Math.min(this.unit * factor, CLOSEST));
    this.from += anchor / this.unit - anchor / unit;
    this.unit = unit;
    this.isWhole = false;
  }

  toggleWhole() {
    this.isWhole = !this.isWhole;
    this.unit = CLOSE;
  }
}
