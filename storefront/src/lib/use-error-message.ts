import { useCallback } from 'react'
import { ApiError } from './api-error'
import { useT } from './use-t'

/** Turns anything thrown into a sentence in the reader's language. */
export function useErrorMessage(): (error: unknown) => string {
  const t = useT()
  return useCallback(
    (error) =>
      error instanceof ApiError ? error.message || t(`refusal.${error.code}`) : t('refusal.failed'),
    [t],
  )
}
