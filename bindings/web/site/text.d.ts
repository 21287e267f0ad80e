// What the bundler supplies.
declare const WORKER_SOURCE: string;
declare const CAMPAIGN_FILES: { name: string; text: string }[];

declare module "*.toml" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "*.py" {
  const text: string;
  export default text;
}
