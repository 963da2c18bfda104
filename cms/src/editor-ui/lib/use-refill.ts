import { useForm } from '@payloadcms/ui'
import type { Data } from 'payload'

/** Fills the form in again. Payload's `reset` leaves it open meanwhile, and then undoes what was typed. */
export function useRefill(): (data: Data) => Promise<void> {
  const { reset, setProcessing } = useForm()
  return async (data) => {
    setProcessing(true)
    await reset(data).finally(() => setProcessing(false))
  }
}
