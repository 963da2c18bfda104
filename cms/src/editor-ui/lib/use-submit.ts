import { useForm, useFormProcessing } from '@payloadcms/ui'

/**
 * A `submit` that was read during a save does nothing, and a save that got no answer doesn't renew
 * it. Payload draws its own buttons again then, but not one that we put in their place.
 */
export function useSubmit(): ReturnType<typeof useForm>['submit'] {
  useFormProcessing()
  return useForm().submit
}
