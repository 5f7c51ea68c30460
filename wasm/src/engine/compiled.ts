import type { Handle } from "./shapes.js";

/** How to make a schema, a contract or the like in a WebAssembly instance. So an instance can be replaced at any time. */
export class Recipe<Instance> {
  static readonly #behind = new WeakMap<object, unknown>();

  /** Whether it has been made before, anywhere. */
  wasMade = false;

  constructor(
    readonly className: string,
    readonly make: (instance: Instance) => Handle,
  ) {}

  /** A recipe as it is, or the one behind an object that was handed out. */
  static of<Instance>(value: unknown): Recipe<Instance> | undefined {
    return (value instanceof Recipe ? value : Recipe.#behind.get(value as object)) as Recipe<Instance> | undefined;
  }

  /** Freezes an object to hand out, which a request then takes in place of this recipe. */
  behind<T extends object>(object: T): T {
    Recipe.#behind.set(object, this);
    return Object.freeze(object);
  }
}

/** Most objects are used at once and dropped, and a loop that makes them gives the garbage collector no turn. */
const NEW_HANDLES = 32;

/**
 * What one instance has compiled. The newest objects are kept for a while. One that is needed again after that is
 * kept for as long as its recipe lives, however many there are.
 */
export class CompiledObjects<Instance> {
  readonly #handles = new WeakMap<Recipe<Instance>, Handle>();
  readonly #newest: Recipe<Instance>[] = [];
  readonly #instance: Instance;
  readonly #finalizer: FinalizationRegistry<Handle>;

  constructor(instance: Instance, finalizer: FinalizationRegistry<Handle>) {
    this.#instance = instance;
    this.#finalizer = finalizer;
  }

  handleOf(recipe: Recipe<Instance>): Handle {
    const known = this.#handles.get(recipe);
    if (known) return known;
    const handle = recipe.make(this.#instance);
    this.#handles.set(recipe, handle);
    if (recipe.wasMade) this.#finalizer.register(recipe, handle);
    else this.#newest.push(recipe);
    recipe.wasMade = true;
    return handle;
  }

  /** The handles to delete. Ask between calls, when none is in use. */
  takeExpired(): Handle[] {
    return this.#newest.splice(0, this.#newest.length - NEW_HANDLES).map((recipe) => {
      const handle = this.#handles.get(recipe) as Handle;
      this.#handles.delete(recipe);
      return handle;
    });
  }
}
