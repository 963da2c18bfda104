import { useState, type ReactNode } from 'react'
import type { ApiForm } from '~/forms/use-api-form'
import { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { TextField } from '~/ui/text-field'

type CodeStep = {
  /** Whether this failure is only the shop asking for the code, whose field then shows. */
  asksForCode: (error: unknown) => boolean
  codeField: (form: ApiForm) => ReactNode
}

/** The second step of a sign-in form, for those who have turned it on. */
export function useCodeStep(): CodeStep {
  const t = useT()
  const [isAsked, setAsked] = useState(false)
  return {
    asksForCode(error) {
      if (isAsked || !(error instanceof ApiError && error.code === 'code_required')) return false
      setAsked(true)
      return true
    },
    codeField: (form) =>
      isAsked && (
        <TextField
          label={t('account.code')}
          hint={t('account.code.hint')}
          autoComplete="one-time-code"
          autoCapitalize="none"
          spellCheck={false}
          autoFocus
          required
          {...form.field('code')}
        />
      ),
  }
}
