/** Each kind of file has the messages that name what it holds under a prefix of its own. */
export type Wording = 'importScreen' | 'customerImport'
