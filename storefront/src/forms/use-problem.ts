import { useErrorMessage } from '~/lib/use-error-message'
import { firstProblem } from './use-send'

/** Why a send failed, for a form with no field to show it beside. */
export function useProblem(failure: unknown): string | undefined {
  const errorMessage = useErrorMessage()
  return failure === undefined ? undefined : (firstProblem(failure) ?? errorMessage(failure))
}
