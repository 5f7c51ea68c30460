// Emscripten's generated glue. package.mjs points these names at a build.
declare module "glue:*" {
  /** Adds the module's Embind functions to `settings` before it returns. */
  export default function start(settings: object): unknown;
}
