export const TEAM_ROLES = ['admin', 'staff', 'editor', 'translator'] as const
export type TeamRole = (typeof TEAM_ROLES)[number]

export const ROLES = [...TEAM_ROLES, 'customer'] as const
export type Role = (typeof ROLES)[number]

/** Who may do what. The CMS enforces this table, and the staff screens follow it. */
const PERMISSIONS = {
  /** Open the CMS and see hidden products. */
  backOffice: TEAM_ROLES,
  /** Products, categories, imports and stock. */
  catalog: ['admin', 'staff'],
  /** Orders, customers, messages and reviews. */
  sales: ['admin', 'staff'],
  media: ['admin', 'staff', 'editor'],
  /** Pages and the site's other content. */
  content: ['admin', 'editor'],
  /** Localized text, wherever it is. */
  wording: ['admin', 'editor', 'translator'],
  refunds: ['admin'],
  discounts: ['admin'],
  settings: ['admin'],
  team: ['admin'],
} as const satisfies Record<string, readonly Role[]>

export type Permission = keyof typeof PERMISSIONS

export function can(
  person: { role?: Role | null } | null | undefined,
  permission: Permission,
): boolean {
  return PERMISSIONS[permission].some((role) => role === person?.role)
}
