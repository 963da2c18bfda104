import { useState } from 'react'
import type { ApiOptions } from '~/lib/api'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { staffApi } from '../session/staff-api'

interface DocumentChange {
  isBusy: boolean
  /** `done` is the toast that says it worked. */
  update: (changes: object, done: string) => Promise<boolean>
  remove: (done: string) => Promise<boolean>
}

/** One-tap changes to a document. It refreshes after a failure too: someone else may have been first. */
export function useDocumentChange(path: string, refresh: () => Promise<unknown>): DocumentChange {
  const t = useT()
  const errorMessage = useErrorMessage()
  const [isBusy, setBusy] = useState(false)

  async function send(request: ApiOptions, done: string): Promise<boolean> {
    setBusy(true)
    try {
      await staffApi(`${path}?depth=0`, request)
      toast({ title: done })
      return true
    } catch (error) {
      toast({ tone: 'danger', title: t('inbox.changeFailed'), description: errorMessage(error) })
      return false
    } finally {
      await refresh()
      setBusy(false)
    }
  }

  return {
    isBusy,
    update: (body, done) => send({ method: 'PATCH', body }, done),
    remove: (done) => send({ method: 'DELETE' }, done),
  }
}
