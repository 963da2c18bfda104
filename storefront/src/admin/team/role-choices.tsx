import { chakra } from '@chakra-ui/react'
import { TEAM_ROLES, type TeamRole } from '@vitrina/shared/people/roles'
import type { ReactElement } from 'react'
import type { ApiForm } from '~/features/account/use-api-form'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { RadioCard } from '~/ui/choice'

export function RoleChoices({ form, first }: { form: ApiForm; first: TeamRole }): ReactElement {
  const t = useT()
  const { error, name, ref, onChange } = form.field('role')
  return (
    <chakra.fieldset display="grid" gap="2">
      <chakra.legend mb="2" fontSize="sm" fontWeight="medium">
        {t('team.role')}
      </chakra.legend>
      {TEAM_ROLES.map((role) => (
        <RadioCard
          key={role}
          {...{ name, ref }}
          onChange={(event) => void onChange(event)}
          value={role}
          defaultChecked={role === first}
          label={t(`role.${role}`)}
          hint={t(`team.role.${role}`)}
        />
      ))}
      {error && <Alert tone="danger">{error}</Alert>}
    </chakra.fieldset>
  )
}
