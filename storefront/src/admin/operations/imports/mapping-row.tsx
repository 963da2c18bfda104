import { chakra, Grid } from '@chakra-ui/react'
import { useId, type PropsWithChildren, type ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { Select } from '~/ui/select'

type MappingRowProps = PropsWithChildren<{
  label: string
  note: string
  value: string
  onChange: (value: string) => void
}>

/** Something of the file's, and what it is in the shop. Its children are `option`s. */
export function MappingRow({
  label,
  note,
  value,
  onChange,
  children,
}: MappingRowProps): ReactElement {
  const id = useId()
  return (
    <Grid templateColumns="minmax(0, 2fr) minmax(0, 3fr)" alignItems="center" gap="3">
      <div>
        <chakra.label htmlFor={id} fontWeight="medium">
          {label}
        </chakra.label>
        <Muted id={`${id}-note`} truncate>
          {note}
        </Muted>
      </div>
      <Select
        id={id}
        aria-describedby={`${id}-note`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {children}
      </Select>
    </Grid>
  )
}
