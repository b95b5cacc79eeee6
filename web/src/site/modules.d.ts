declare module "virtual:samples" {
  const views: Record<string, unknown>;
  export default views;
}
