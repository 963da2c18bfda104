/** What a CMS command tells the command line: one JSON object a line, on standard output. */
export type CommandEvent =
  | { type: 'progress'; step: string; done?: number; total?: number }
  /** `password` is present only when it was generated. */
  | { type: 'owner-created'; email: string; password?: string }
  | { type: 'result'; value: unknown }
  /** One sentence that says what to do. The command then exits with 1. */
  | { type: 'refused'; message: string }
