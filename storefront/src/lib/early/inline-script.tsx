import { use, type ReactElement } from 'react'
import { UNSAFE_FrameworkContext as FrameworkContext } from 'react-router-dom'

type InlineScriptProps<Input> = {
  /** Sent as its source, so it can use nothing from outside itself but `input`. */
  run: (input: Input) => void
  input: Input
}

/** Runs as the page is read, seconds before the bundles. It belongs inside `ServerOnly`. */
export function InlineScript<Input>({ run, input }: InlineScriptProps<Input>): ReactElement {
  const code = `(${String(run)})(${JSON.stringify(input).replaceAll('<', '\\u003c')})`
  // The nonce is what gets it into the content policy.
  return <script nonce={use(FrameworkContext)?.nonce} dangerouslySetInnerHTML={{ __html: code }} />
}
