#pragma once

#include "core/exchange/import_options.h"

#include <string_view>

namespace patrol {

/// Says which properties tie guards, routes and waypoints together: those that the options name, else the usual ones.
class LinkProperties {
public:
    explicit LinkProperties(const ImportOptions& options);

    /// Of a guard: it holds its route's name or id.
    bool pointsAtRoute(std::string_view property) const;
    /// Of a line or a marker: it holds what its route is known by.
    bool namesRoute(std::string_view property) const;
    /// Of a marker: it gives its place on its route.
    bool orders(std::string_view property) const;

    bool areGuardsLinked() const { return !m_routeOfGuard.empty(); }
    bool areRoutesNamed() const { return !m_nameOfRoute.empty(); }

private:
    // In lower case. Empty where the options say nothing.
    std::string m_routeOfGuard;
    std::string m_nameOfRoute;
    std::string m_order;
};

} // namespace patrol
