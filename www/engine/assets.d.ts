declare module "*?url&no-inline" {
  const address: string;
  export default address;
}

/** A module and its imports, as the text of one classic script. */
declare module "*?script" {
  const text: string;
  export default text;
}
