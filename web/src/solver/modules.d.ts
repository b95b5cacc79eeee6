declare module "virtual:solver-addresses" {
  const addresses: Record<string, string>;
  export default addresses;
}

declare module "virtual:solver-sources" {
  const sources: Record<string, string>;
  export default sources;
}
