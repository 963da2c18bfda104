import { useForm, useFormFields } from '@payloadcms/ui'
import { useEffect } from 'react'

/** Sends a value that is no field of the document with each save of the form. */
export function useSentValue(path: string, value: string | undefined): void {
  const { dispatchFields } = useForm()
  // Payload drops it whenever it replaces the form's state, even in the render that adds it.
  const stateWithoutIt = useFormFields(([fields]) => fields[path]?.value !== value && fields)
  useEffect(() => {
    if (stateWithoutIt) dispatchFields({ type: 'UPDATE', path, value, valid: true })
  }, [dispatchFields, path, value, stateWithoutIt])
}
