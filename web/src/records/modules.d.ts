declare module "virtual:records-sources" {
  const sources: Record<string, string>;
  export default sources;
}
