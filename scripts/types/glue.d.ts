// What wasm-bindgen writes during the build.

declare module 'page.js' {
  export default function init(options: {
    module_or_path: string | Promise<Response>;
  }): Promise<unknown>;
}

declare module 'worker.js' {
  export { default } from 'page.js';
}
