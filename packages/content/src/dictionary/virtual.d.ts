/** Made by `scripts/plugins.js` when the package is built. */
declare module 'virtual:dictionary/*' {
  const packed: { readonly common: string; readonly rare: string };
  export default packed;
}
