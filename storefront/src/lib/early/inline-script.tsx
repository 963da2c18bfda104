import { use, type ReactElement } from 'react'
import { UNSAFE_FrameworkContext as FrameworkContext } from 'react-router-dom'

type InlineScriptProps<Input> = {
  /** Sent as its source, so it can use nothing from outside itself but `input`. */
  run: (input: Input) => void
  input: Input
}

export function inlineCode<Input>({ run, input }: InlineScriptProps<Input>): string {
  return `(${String(run)})(${JSON.stringify(input).replaceAll('<', '\\u003c')})`
}

/** Runs as the page is read, seconds before the bundles. It belongs inside `ServerOnly`. */
export function InlineScript<Input>(props: InlineScriptProps<Input>): ReactElement {
  const code = inlineCode(props)
  // The nonce is what gets it into the content policy.
  return <script nonce={use(FrameworkContext)?.nonce} dangerouslySetInnerHTML={{ __html: code }} />
}
