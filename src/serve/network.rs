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
        let adapter = |interface: if_addrs::Interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() && !is_down(&interface) => {
                Some(Adapter { is_tunnel: interface.is_p2p(), name: interface.name, address })
            }
            _ => None,
        };
        let adapters = interfaces.into_iter().filter_map(adapter).collect();
        let found = likeliest_first(adapters).filter(|&address| Some(address) != chosen);
        chosen.into_iter().chain(found).collect()
    }
}

/// Some drivers never say that they are up, so only those that say otherwise are left out.
fn is_down(interface: &if_addrs::Interface) -> bool {
    use if_addrs::IfOperStatus::{Unknown, Up};
    !matches!(interface.oper_status, Up | Unknown)
}

struct Adapter {
    name: String,
    address: Ipv4Addr,
    is_tunnel: bool,
}

/// Real adapters before those of virtual machines, containers and VPNs, and home networks first.
fn likeliest_first(mut adapters: Vec<Adapter>) -> impl Iterator<Item = Ipv4Addr> {
    const VIRTUAL: [&str; 14] = [
        "docker",
        "br-",
        "bridge",
        "lxcbr",
        "lxdbr",
        "veth",
        "virbr",
        "virtualbox",
        "vmnet",
        "vmware",
        "vbox",
        "tailscale",
        "wg",
        "zt",
    ];
    adapters.sort_by_key(|Adapter { name, address, is_tunnel }| {
        let is_virtual =
            *is_tunnel || VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        // Windows may call any adapter "Ethernet 2". On a network of its own making, a machine is number 1.
        let [first, .., last] = address.octets();
        (is_virtual, address.is_link_local(), last == 1, !address.is_private(), first != 192)
    });
    adapters.into_iter().map(|adapter| adapter.address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_comes_before_virtual_machines_containers_and_tunnels() {
        let others = [
            ("docker0", [172, 17, 0, 1]),
            ("eth0", [169, 254, 3, 4]),
            ("tun0", [192, 168, 8, 2]),
            ("VMware Network Adapter VMnet8", [192, 168, 40, 2]),
            ("VirtualBox Host-Only Network", [192, 168, 56, 2]),
            ("vEthernet (WSL)", [192, 168, 64, 2]),
            ("bridge100", [192, 168, 2, 2]),
            ("Ethernet 2", [192, 168, 56, 1]),
        ];
        let adapter = |(name, octets): (&str, [u8; 4])| Adapter {
            name: name.into(),
            address: octets.into(),
            is_tunnel: name == "tun0",
        };
        for other in others {
            let adapters = vec![adapter(other), adapter(("Wi-Fi", [10, 0, 0, 20]))];
            assert_eq!(likeliest_first(adapters).next(), Some([10, 0, 0, 20].into()), "{other:?}");
        }
    }
}
