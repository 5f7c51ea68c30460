// Emscripten's generated glue. package.mjs points these names at a build.
declare module "glue:*" {
  export default function start(settings: object): unknown;
}
