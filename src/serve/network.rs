//! Who can reach the server, and at which addresses. Nothing here opens a connection.

use std::net::{IpAddr, Ipv4Addr};

/// How far the server can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    ThisMachine,
    /// Players are sent to this address, or else to the likeliest of the machine's.
    Lan(Option<Ipv4Addr>),
}

impl Reach {
    pub(super) fn bind_address(self) -> Ipv4Addr {
        match self {
            Self::ThisMachine => Ipv4Addr::LOCALHOST,
            Self::Lan(_) => Ipv4Addr::UNSPECIFIED,
        }
    }

    /// Whether a `Host` header names this server. Other names may be a web site's, pointed here.
    pub(super) fn is_own_host(self, host: &str) -> bool {
        let name = match host.rsplit_once(':') {
            Some((name, port)) if port.parse::<u16>().is_ok() => name,
            _ => host,
        };
        match name.trim_matches(['[', ']']).parse() {
            Ok(address) if IpAddr::is_loopback(&address) => true,
            Ok(IpAddr::V4(address)) => self.addresses().contains(&address),
            _ => name.eq_ignore_ascii_case("localhost"),
        }
    }

    /// Where phones may find the server, likeliest first. The interfaces are read each time,
    /// because a laptop often joins the hall's network after the server has started.
    pub(super) fn addresses(self) -> Vec<Ipv4Addr> {
        let Self::Lan(chosen) = self else { return Vec::new() };
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let named = interfaces.into_iter().filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() => Some((interface.name, address)),
            _ => None,
        });
        let found = likeliest_first(named.collect()).filter(|&address| Some(address) != chosen);
        chosen.into_iter().chain(found).collect()
    }
}

/// Real interfaces before those of containers and VPNs, and home networks before others.
fn likeliest_first(mut interfaces: Vec<(String, Ipv4Addr)>) -> impl Iterator<Item = Ipv4Addr> {
    const VIRTUAL: [&str; 10] =
        ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale"];
    interfaces.sort_by_key(|(name, address)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        (is_virtual, address.is_link_local(), !address.is_private(), address.octets()[0] != 192)
    });
    interfaces.into_iter().map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_comes_before_containers_and_tunnels() {
        let interfaces = [
            ("docker0", [172, 17, 0, 1]),
            ("eth0", [169, 254, 3, 4]),
            ("tun0", [10, 8, 0, 2]),
            ("wlan0", [192, 168, 1, 20]),
        ];
        let named = interfaces.map(|(name, octets)| (name.to_owned(), octets.into()));
        let firsts = likeliest_first(named.into()).map(|address| address.octets()[0]);
        assert_eq!(firsts.collect::<Vec<_>>(), [192, 169, 172, 10]);
    }
}
