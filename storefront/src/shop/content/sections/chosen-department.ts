import { DEPARTMENTS, type Department } from '@vitrina/shared/catalog/catalog-terms'

/** The one to which a shopper narrowed a page's featured products. */
export function chosenDepartment(params: URLSearchParams): Department | null {
  const asked = params.get('department')
  return DEPARTMENTS.find((each) => each === asked) ?? null
}
