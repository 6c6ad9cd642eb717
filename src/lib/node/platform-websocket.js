// What `#websocket` means in Node. Mapping it straight to `ws` would work in Node itself, but
// Vite's server would then try to run that CommonJS package as an ES module.

export { default } from 'ws';
