// The bundler gives these as text.
declare module "*.csv" {
  const text: string;
  export default text;
}
declare module "*.in" {
  const text: string;
  export default text;
}
