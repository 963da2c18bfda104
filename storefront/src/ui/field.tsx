import { Box, chakra } from '@chakra-ui/react'
import { useId, type ReactElement, type ReactNode } from 'react'
import { useT } from '~/lib/use-t'

export type FieldLabels = {
  label: ReactNode
  hint?: ReactNode
  /** Already translated. */
  error?: string
  optional?: boolean
  hideLabel?: boolean
}

type ControlProps = { id: string; 'aria-invalid'?: true; 'aria-describedby'?: string }

type FieldProps = FieldLabels & { children: (control: ControlProps) => ReactNode }

/** Ties a label, a hint and an error to any control. */
export function Field({
  label,
  hint,
  error,
  optional,
  hideLabel,
  children,
}: FieldProps): ReactElement {
  const t = useT()
  const id = useId()
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ')

  return (
    <Box display="flex" flexDirection="column" gap="1.5" minW="0">
      <chakra.label htmlFor={id} srOnly={hideLabel || undefined} fontSize="sm" fontWeight="medium">
        {label}
        {optional && (
          <chakra.span color="fg.muted" fontWeight="normal">
            {` ${t('common.optional')}`}
          </chakra.span>
        )}
      </chakra.label>
      {children({
        id,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': describedBy || undefined,
      })}
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
      {hint && (
        <chakra.p id={`${id}-hint`} fontSize="sm" color="fg.muted">
          {hint}
        </chakra.p>
      )}
    </Box>
  )
}

export const FieldError = chakra(
  'p',
  { base: { fontSize: 'sm', color: 'danger' } },
  { defaultProps: { role: 'alert' } },
)
